"""NLTK's copy of WordNet → the word tables that ship in src/sentpick/data/. No run needs this."""

import os


rule lexicons:
    output:
        tables=[
            *expand("results/lexicons/noun_depth_{language}.tsv", language=["en", "ja"]),
            *expand("results/lexicons/irregular_{part}.tsv", part=["adj", "adv", "noun", "verb"]),
        ],
    log:
        "<logs>/lexicons.log",
    benchmark:
        "<benchmarks>/lexicons.tsv"
    conda:
        ENVIRONMENT
    params:
        **job("derive_lexicons", lambda wildcards: {"nltk_data": os.environ.get("NLTK_DATA", "")}),
    resources:
        mem_mb=500,
        runtime=5,
    shell:
        RUN
