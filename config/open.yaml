# Every open corpus: snakemake --cores 8 --configfile config/open.yaml

run: open
corpora:
  - name: aclsum
  - name: gum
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
  - { name: multiling2015, studies: [dlikman], train_on: aclsum }
  - name: kyoto
  - { name: kyoto_english, studies: [] }

baselines: [oracle, sumy_lexrank, sumy_lsa, sumy_luhn, sumy_sumbasic, sumy_textrank]
ablations: [lexicon, salience, pairs, redundancy, swaps, quality, cut]

# The shipped models learn from these. GUM's other genres may not be used commercially.
pool:
  - corpus: aclsum
  - { corpus: gum, ids: "GUM_(academic|bio|court|interview|news|voyage)_" }
  - corpus: squality
  - { corpus: kyoto_english, n_documents: 200, translates: kyoto }
  - corpus: kyoto
