package muster.infra.notices;

/** A way to reach a holder. He has one subscription at most for each. */
public enum Channel {
    WEBHOOK,
    EMAIL
}
