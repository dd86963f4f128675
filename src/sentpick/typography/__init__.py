"""What scripts, punctuation and line breaks mean, for the file readers and the splitter."""
