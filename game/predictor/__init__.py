"""The ways to use the predictors of systems/ai/prediction: a game, the paper's files, and a stream of lines."""
