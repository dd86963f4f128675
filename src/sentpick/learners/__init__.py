"""One module a learner; `base` states what each provides."""
