# Dlikman and Last on their own corpora, for holders of a licence. FOLDER holds the folders
# duc2002, duc2007 and multiling2013:
#   snakemake --cores 8 --configfile config/duc.yaml --config data=FOLDER

run: duc
analyser: stanza # the nearest thing to the paper's CoreNLP
corpora:
  - { name: duc2002, layout: duc2002, path: $data/duc2002, studies: [dlikman], words: 100 }
  - { name: duc2007, layout: duc2007, path: $data/duc2007, studies: [dlikman], words: 250 }
  - name: multiling2013
    layout: multiling
    path: $data/multiling2013
    studies: [dlikman]
    train_on: duc2002
