# Every open corpus: snakemake --cores 8 --configfile config/open.yaml

run: open
corpora:
  # The papers' two studies.
  - name: news
    baselines: &every_baseline
      [oracle, sumy_lexrank, sumy_lsa, sumy_luhn, sumy_sumbasic, sumy_textrank]
    ablations: &every_part [lexicon, salience, pairs, redundancy, quality, cut]
  - { name: aclsum, baselines: *every_baseline, ablations: *every_part }
  - name: gum
    baselines: *every_baseline
    # GUM's 15 genres are too small for the genre experiment, so they are grouped.
    genres:
      news: news
      interview: news
      academic: academic
      textbook: academic
      essay: academic
      bio: narrative
      fiction: narrative
      letter: narrative
      voyage: guides
      whow: guides
      vlog: guides
      conversation: spoken
      court: spoken
      podcast: spoken
      speech: spoken
  - { name: squality, studies: [dlikman] }
  - { name: multiling2015, studies: [dlikman], train_on: news }
  - name: kyoto

  # These only train and test the recipe of the shipped models.
  - { name: kyoto_english, studies: [] }
  - { name: plos, studies: [] }
  - { name: qmsum, studies: [] }
  - { name: norsumm, studies: [] }
  - { name: vcsum, studies: [] }

  - { name: qmsum_queries, studies: [queries], words: 80 }
  - { name: squality_queries, studies: [queries], words: 200 }
  - { name: xquad_ar, studies: [queries], words: 80 }
  - { name: xquad_de, studies: [queries], words: 80 }
  - { name: xquad_en, studies: [queries], words: 80 }
  - { name: xquad_es, studies: [queries], words: 80 }
  - { name: xquad_ru, studies: [queries], words: 80 }
  - { name: xquad_zh, studies: [queries], words: 80 }
  - { name: opinosis, studies: [merging] }

# sumy's LSA and TextRank are slow on long documents, so only the corpora of short ones run them.
baselines: [oracle, sumy_lexrank, sumy_luhn, sumy_sumbasic]

# The shipped models learn from these. GUM's other genres may not be used commercially.
pool:
  - corpus: aclsum
  - { corpus: gum, ids: "GUM_(academic|bio|court|interview|news|voyage)_" }
  - corpus: squality
  - { corpus: kyoto_english, n_documents: 200, translates: kyoto }
  - corpus: kyoto
  - corpus: plos
  - corpus: qmsum
  - { corpus: norsumm, splits: [validation, test] } # it has no train split
  - corpus: vcsum
  - { corpus: qmsum_queries, n_documents: 400 }
  - corpus: squality_queries
  - corpus: xquad_en
  - { corpus: xquad_ar, n_documents: 150 }
  - { corpus: xquad_de, n_documents: 150 }
  - { corpus: xquad_es, n_documents: 150 }
  - { corpus: xquad_ru, n_documents: 150 }
  - { corpus: xquad_zh, n_documents: 150 }

# The long English corpora make the Japanese model worse.
pooled_models:
  ja:
    corpora:
      [kyoto, gum, norsumm, qmsum_queries, squality_queries,
       xquad_ar, xquad_de, xquad_en, xquad_es, xquad_ru, xquad_zh]
    settings: { weights: { lead: 0, early: 2 } }
