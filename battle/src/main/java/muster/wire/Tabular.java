package muster.wire;

import java.util.List;

/** A reply that holds rows. A route that returns one also gives them as CSV to a client that asks for it. */
public interface Tabular<T extends Record> {
    List<T> rows();
}
