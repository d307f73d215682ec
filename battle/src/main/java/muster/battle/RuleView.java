package muster.battle;

/** What one seat knows of a system, under its id in the view's {@code rules}. */
public interface RuleView {}
