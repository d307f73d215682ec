package muster.battle;

/** What a set-up gives under a system's id. Each house number is a field with a default. */
public interface RuleSettings {}
