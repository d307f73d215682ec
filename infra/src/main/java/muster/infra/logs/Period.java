package muster.infra.logs;

/** The entries from {@code first} through {@code last}. A rewind may have cut some of those between out of the play. */
public record Period(int first, int last) {}
