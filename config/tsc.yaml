# Hirao et al. on their own corpus, for holders of a licence:
#   snakemake --cores 8 --configfile config/tsc.yaml --config data=FOLDER

run: tsc
corpora:
  - { name: tsc, layout: tsc, path: $data, studies: [hirao] }
