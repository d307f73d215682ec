package muster.battle;

/** What a system remembers of the battle, secrets and all. */
public interface RuleState {}
