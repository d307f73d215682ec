package muster.rerun.campaign;

/**
 * How things stood as a command was first sent.
 *
 * @param answer whether it answered a question, and so is no use at any later one
 * @param idle whether the server was holding its own moves back, as in a pause
 */
record Occasion(RoundPoint point, boolean answer, boolean idle) {}
