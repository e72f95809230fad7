"""`popejoan play`: a bot that takes its seat by a link, as a person does."""
