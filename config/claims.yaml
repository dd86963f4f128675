# What the two papers report, and the tests that judge their claims. docs/outputs.md gives the
# rule of each kind of test.

originals: [tsc, duc2002, duc2007, multiling2013] # any other corpus is a substitute
stand_ins:
  news: { hirao: TSC, dlikman: DUC-2002 }
  aclsum: { hirao: TSC, dlikman: DUC-2002 }
  gum: { hirao: TSC, dlikman: DUC-2002 }
  kyoto: { hirao: TSC }
  squality: { dlikman: DUC-2007 }
  multiling2015: { dlikman: MultiLing-2013 }

hirao:
  corpus: tsc
  methods: [svm, c45, c50, lead]
  sizes: # Table 1
    General: { documents: 16, sentences: 342, marked: { 10: 34, 30: 103, 50: 174 } }
    National: { documents: 76, sentences: 1721, marked: { 10: 172, 30: 523, 50: 899 } }
    Editorial: { documents: 41, sentences: 1362, marked: { 10: 143, 30: 414, 50: 693 } }
    Commentary: { documents: 47, sentences: 1096, marked: { 10: 112, 30: 330, 50: 555 } }
  accuracy: # Table 2: rate, genre, then a figure for each of `methods`
    10:
      General: [55.7, 55.2, 52.4, 47.9]
      Editorial: [34.2, 33.6, 27.9, 31.6]
      National: [61.4, 52.0, 56.3, 51.8]
      Commentary: [28.7, 27.4, 21.4, 15.9]
      all: [46.2, 41.4, 40.4, 37.4]
    30:
      General: [51.0, 45.7, 50.4, 50.5]
      Editorial: [47.8, 41.6, 43.3, 36.7]
      National: [55.9, 44.1, 49.3, 54.3]
      Commentary: [48.7, 39.4, 40.1, 32.4]
      all: [51.6, 42.4, 45.7, 44.2]
    50:
      General: [65.2, 63.0, 60.2, 60.4]
      Editorial: [60.6, 54.1, 54.6, 51.0]
      National: [63.3, 58.7, 58.7, 61.5]
      Commentary: [65.7, 59.6, 60.6, 50.4]
      all: [63.5, 58.2, 58.4, 56.1]
  tukey_alpha: 0.01
  svm_significant: { 10: false, 30: true, 50: true }
  cross_genre: # Table 3: rate, training genre, test genre
    10:
      National: { National: 63.4, Editorial: 32.8, Commentary: 24.0 }
      Editorial: { National: 49.3, Editorial: 33.9, Commentary: 24.9 }
      Commentary: { National: 37.4, Editorial: 18.4, Commentary: 30.6 }
    30:
      National: { National: 57.6, Editorial: 39.4, Commentary: 39.5 }
      Editorial: { National: 46.8, Editorial: 49.1, Commentary: 43.6 }
      Commentary: { National: 43.3, Editorial: 41.8, Commentary: 49.6 }
    50:
      National: { National: 65.5, Editorial: 53.6, Commentary: 60.8 }
      Editorial: { National: 58.4, Editorial: 64.4, Commentary: 62.1 }
      Commentary: { National: 61.1, Editorial: 57.8, Commentary: 67.0 }
  effective_features: # Table 4: rate, genre, in the names that sentpick gives these features
    10:
      National: [Lead ∧ Func=ga, 0.9≤Posd≤1.0 ∧ Func=ga, Lead ∧ Func=ta, 0.9≤Posd≤1.0 ∧ Func=ta]
      Editorial:
        - 0.9≤Posd≤1.0 ∧ 0.7≤Wf<0.8
        - a named entity ∧ Func=de
        - 0.9≤Posd≤1.0 ∧ Func=de
        - Lead ∧ 0.7≤Wf<0.8
      Commentary:
        - 0.9≤Posd≤1.0 ∧ Semdep=2
        - 0.5≤Len+1<0.6 ∧ POS=Noun-hijiritsu
        - 0.0≤Posp<0.1 ∧ 0.5≤Wf+1<0.6
        - 0.8≤Posd<0.9 ∧ POS=Particle
    30:
      National: [Lead ∧ Semdep=6, 0.9≤Posd≤1.0 ∧ Semdep=6, Lead ∧ Func=ga, 0.9≤Posd≤1.0]
      Editorial:
        - 0.0≤Posp<0.1 ∧ Func=ga
        - 0.9≤Posd≤1.0 ∧ a named entity
        - Lead ∧ a named entity
        - 0.0≤Posd<0.1
      Commentary:
        - POS=Aux verb ∧ Semdep=2
        - POS=Verb-jiritsu ∧ Semdep=2
        - Semdep=2
        - 0.0≤Posp<0.1 ∧ 0.5≤Den<0.6
    50:
      National: [Lead, Lead ∧ Func=ha, Lead ∧ POS=Verb-jiritsu, Lead ∧ Func=ta]
      Editorial: [0.0≤Posp<0.1 ∧ Semdep=6, 0.0≤Posp<0.1 ∧ Func=ga, 0.0≤Posp<0.1, 0.0≤Posd<0.1]
      Commentary: [0.0≤Posp<0.1 ∧ POS=Particle, 0.2≤Posd<0.3, 0.4≤Len<0.5, 0.0≤Posp<0.1]

dlikman:
  corpus: duc2002
  best: lm/muse_pos
  rouge1_f: # Table 2
    lm/muse_pos: 0.464
    lm/pos_extended: 0.460
    lm/muse: 0.457
    lm/pos: 0.454
    muse/muse_pos: 0.457
    ga/muse_pos: 0.452
    cart/muse_pos: 0.444
  p: # against the best
    lm/pos_extended: 0.031
    lm/muse: 0.000
    lm/pos: 0.001
    muse/muse_pos: 0.003
    ga/muse_pos: 0.000
    cart/muse_pos: 0.000
    cubist/muse_pos: 0.205 # from the text, which gives no score
  dropped: [D_COV_J, KEY_DEG, KEY_PR, SVD, POS_B, POS_RB_RATIO, POS_V_TITLE_C, POS_V_TITLE_O]

# A test sets `model` (a method, or method/features) against each of its `rivals`, and it must not
# lose to those in `unbeaten_by`. `rate` and `given_only` narrow the tasks. A claim that is made for
# `everywhere` is judged over all corpora by its worst case, and any other by its pooled effect.
claims:
  - name: svm_best
    study: hirao
    statement: The SVM is best at every rate
    in_paper: Table 2. It led by 4.8, 5.9 and 5.1 points, not significantly at 10%.
    test: { kind: best_accuracy, model: svm, rivals: [c45, c50, lead] }
  - name: svm_best_on_given_labels
    study: hirao
    statement: The SVM is best on the sentences that people marked
    in_paper: Table 2. All of TSC's labels were made by people, so this leaves derived labels out.
    test: { kind: best_accuracy, model: svm, rivals: [c45, c50, lead], given_only: true }
  - name: svm_significant_30
    study: hirao
    statement: At 30% the SVM is best by Tukey's test at 1%
    in_paper: Section 4, at the 1% level.
    test: { kind: tukey, model: svm, rivals: [c45, c50, lead], rate: 30, alpha: 0.01 }
  - name: svm_significant_50
    study: hirao
    statement: At 50% the SVM is best by Tukey's test at 1%
    in_paper: Section 4, at the 1% level.
    test: { kind: tukey, model: svm, rivals: [c45, c50, lead], rate: 50, alpha: 0.01 }
  - name: own_genre_best
    study: hirao
    statement: Training on the test genre is best
    in_paper: Table 3. It was best in all nine columns; no test is given.
    test: { kind: own_genre, model: svm }
  - name: position_effective
    study: hirao
    statement: Position is among the heaviest features in every genre
    in_paper: Table 4. Each of the nine lists has a position feature; no test is given.
    test: { kind: position, model: svm, everywhere: true }

  - name: lm_beats_cart
    study: dlikman
    statement: LM beats CART
    in_paper: Table 2. By 0.020 on DUC-2002 (p = 0.000).
    test: { kind: best_rouge, model: lm/muse_pos, rivals: [cart/muse_pos] }
  - name: lm_beats_ga
    study: dlikman
    statement: LM beats GA
    in_paper: Table 2. By 0.012 on DUC-2002 (p = 0.000).
    test: { kind: best_rouge, model: lm/muse_pos, rivals: [ga/muse_pos] }
  - name: lm_beats_muse
    study: dlikman
    statement: LM beats MUSE
    in_paper: Table 2. By 0.007 on DUC-2002 (p = 0.003).
    test: { kind: best_rouge, model: lm/muse_pos, rivals: [muse/muse_pos] }
  - name: lm_ties_cubist
    study: dlikman
    statement: LM ties with Cubist
    in_paper: Section 4.2. No significant difference on DUC-2002 (p = 0.205) or MultiLing-2013.
    # The margin is LM's published lead over MUSE, the gain on which the paper rests.
    test: { kind: tie, model: lm/muse_pos, rivals: [cubist/muse_pos], margin: 0.007 }
  - name: pos_adds_to_muse
    study: dlikman
    statement: The POS features add to MUSE's
    in_paper: Table 2. By 0.007 on DUC-2002 (p = 0.000), but not significantly on DUC-2007.
    test: { kind: best_rouge, model: lm/muse_pos, rivals: [lm/muse] }
  - name: muse_pos_best
    study: dlikman
    statement: MUSE & POS is the best feature set
    in_paper: Table 2. By 0.004 over POS Extended on DUC-2002 (p = 0.031).
    test: { kind: best_rouge, model: lm/muse_pos, rivals: [lm/muse, lm/pos, lm/pos_extended] }
  - name: aic_drops_eight
    study: dlikman
    statement: AIC singles out the paper's eight features
    in_paper: Section 4.2. On DUC-2002 it dropped these eight and no others.
    test: { kind: dropped }
  - name: lm_wins_everywhere
    study: dlikman
    statement: LM is the best learner on every corpus
    in_paper: >-
      Sections 4.2 and 5. On all three corpora it beat CART, GA and MUSE, and Cubist was not ahead.
    test:
      kind: best_rouge
      model: lm/muse_pos
      rivals: [cart/muse_pos, ga/muse_pos, muse/muse_pos]
      unbeaten_by: [cubist/muse_pos]
      everywhere: true

kinds: # of test: the unit of its effect, its rule as the report words it, and what a run needs
  best_accuracy:
    unit: accuracy
    rule: >-
      A paired t-test at 5% on the documents' accuracies, against each rival at each rate. The
      effect is the weakest of these margins, in points of accuracy.
    needs: all four of the paper's methods, on labels of that kind
  tukey:
    unit: accuracy
    rule: >-
      Tukey's test at the paper's 1%, which ignores the pairing. The effect is the weakest margin in
      points of accuracy, with a simultaneous 99% interval.
    needs: all four of the paper's methods at that rate
  own_genre:
    unit: accuracy
    rule: >-
      Each genre's model meets the test genre's own model on the same test documents, over the
      other genres and all rates. The effect is the own model's weakest margin, in points of
      accuracy; corpora differ in their genres, so the mean margin is what is pooled. Errors are
      clustered by both document and repeat.
    needs: the SVM, and two genres with enough documents (venues are not genres)
  position:
    unit: share
    rule: >-
      The paper's own criterion: for each genre and rate, a position feature is among the SVM's
      four heaviest features or pairs. The effect is the share of such lists, with Wilson's
      interval. It holds if all have one, and is reversed if significantly fewer than half do.
    needs: the SVM, and a genre with enough documents (venues are not genres)
  best_rouge:
    unit: rouge1_f
    rule: >-
      A paired t-test at 5% on the documents' ROUGE-1 F. With several rivals, the effect is the
      weakest margin.
    needs: each of the models that it compares
  tie:
    unit: rouge1_f
    rule: >-
      A tie holds if the whole interval of the paired difference in ROUGE-1 F lies within ±0.007,
      which is LM's published lead over MUSE. Failing that, a significant difference either way
      reverses it. A high p alone, which the paper takes for a tie, is not enough.
    needs: both models
  dropped:
    unit: share
    rule: >-
      The share of the paper's eight that AIC drops, minus the share of the other features that it
      drops, with Newcombe's interval. This is weaker than the same list, and is approximate, since
      it takes correlated features to be independent.
    needs: LM with MUSE & POS, trained on the corpus
