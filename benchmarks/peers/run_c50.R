# Usage: Rscript run_c50.R TRAIN.csv TEST.csv REPEATS ROUNDS
# The files hold 0s and 1s, with the class last. Prints the best time in seconds of fitting and
# predicting, then each test row's probability of class 1.

library(C50)

read <- function(path) {
  data.frame(lapply(read.csv(path, header = FALSE, colClasses = "integer"), factor, levels = 0:1))
}

args <- commandArgs(trailingOnly = TRUE)
train <- read(args[1])
class <- ncol(train)
x <- train[-class]
test <- read(args[2])[-class]

best <- Inf
for (attempt in seq_len(as.integer(args[3]))) {
  seconds <- system.time({
    model <- C5.0(x, train[[class]], trials = as.integer(args[4]))
    scores <- predict(model, test, type = "prob")[, "1"]
  })[["elapsed"]]
  best <- min(best, seconds)
}
writeLines(sprintf("%.17g", c(best, scores)))
