# Snakemake's defaults for this workflow. They go over those of any --profile, key by key, so
# nothing that a cluster's profile would set belongs here.

# The default scheduler runs a solver for each choice, which costs more than a short job does.
scheduler: greedy
scheduler-subsample: 100 # ready jobs to choose among, when there are thousands

# Carry on after Ctrl-C.
rerun-incomplete: true

# An input that is only newer, as after a copy, is judged by its contents, whatever its size.
max-checksum-file-size: 1TB
