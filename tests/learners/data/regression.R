# Makes the reference outputs of test_lm.py, test_stepwise.py and test_cart.py.
# Run `Rscript regression.R` in this folder.
library(rpart)

set.seed(1)
n <- 400
X <- matrix(round(runif(n * 9), 4), n, dimnames = list(NULL, paste0("x", 0:8)))
X[, "x1"] <- 0
X[, "x4"] <- X[, "x0"]
X[, "x6"] <- X[, "x2"] + X[, "x3"]
y <- round(0.5 * (X[, "x0"] > 0.6) + 0.4 * X[, "x2"] * X[, "x3"] + rnorm(n, sd = 0.1), 4)
data <- data.frame(X, y)

outputs <- data
for (cp in c("0.01", "0.003", "0.001", "0.0003")) {
  outputs[[paste0("rpart_", cp)]] <- predict(rpart(y ~ ., data, cp = as.numeric(cp), xval = 0))
}
write.csv(signif(outputs, 12), "regression.csv", row.names = FALSE, quote = FALSE)

full <- lm(y ~ ., data)
full_rank <- lm(reformulate(names(na.omit(coef(full)))[-1], "y"), data)
selected <- step(full_rank, trace = 0)
as_list <- function(values) paste0("[", paste(values, collapse = ", "), "]")
writeLines(sprintf(
  '{\n"version": "R %s, rpart %s",\n"lm": %s,\n"removed": %s,\n"aic": %s,\n"lm_aic": %s\n}',
  getRversion(), packageVersion("rpart"),
  as_list(sub("NA", "null", sprintf("%.12g", coef(full)))),
  as_list(sub("- x", "", selected$anova$Step[-1])),
  as_list(selected$anova$AIC),
  as_list(sub("NA", "null", sprintf("%.12g", coef(selected)[names(coef(full))])))
), "regression.json")
