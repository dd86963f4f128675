# The default run. A file given with --configfile replaces the values that it names.

run: default # results go to results/<run>/
seed: 0

# An open corpus by name, or any other by path. docs/corpora.md lists the open corpora and the
# other keys of an entry.
corpora:
  - name: aclsum
data: null # what $data stands for in a corpus's path
mirror: null # a folder or URL to take open corpora from; also SENTPICK_MIRROR

analyser: builtin # for English: builtin or stanza
stanza_models: null # a folder of Stanza's models; null fetches them from its hub
shards: 1 # jobs that share the parsing and the features of a corpus; results do not depend on it

hirao:
  methods: [lead, random, longest, svm, c45, c50, coverage]
  rates: [10, 30, 50] # a corpus's own label sets are added to these
  features: [hirao]
  folds: 5

dlikman:
  methods: [lead, random, longest, lm, cart, cubist, ga, muse, coverage]
  features: [muse, pos, pos_extended, muse_pos]
  folds: 10

# Sets of your own, beside the paper's four in sentpick/methods.py. A set lists whole families,
# and single columns as family.COLUMN: for example, { short: [pos, muse.LEN_W] }.
feature_sets: {}

# By method. docs/hirao.md and docs/dlikman.md list the settings of each.
settings:
  svm: { C: 0.0001 }
  c50: { rounds: 10 }
  ga: { converge: false } # true finishes the search at the best weights within its bounds
  cubist: { tune: false } # true searches caret's grid, which is slow

# What the papers leave open. The target sensitivity tries every combination.
target:
  stop_words: counted # or ignored
  length_penalty: printed # or capped, or absent
ties: position # or random

genre: { n_train: 36, n_test: 4, repeats: 10 }
baselines: [] # oracle, sumy_lexrank, sumy_lsa, sumy_luhn, sumy_sumbasic, sumy_textrank
ablations: [] # parts to take out of the coverage method, one at a time
pool: [] # the corpora that the target models learns from; see config/open.yaml
pooled_models: {} # by language, a part of the pool and settings of coverage
resamples: 2000 # of the documents, for each bootstrap interval
