package muster.api.http;

import java.util.List;
import muster.game.form.Doc;
import muster.game.form.SchemaName;
import muster.wire.Reply;
import muster.wire.Tabular;

/** Rows, and nothing more. */
@Reply
@SchemaName("{T}s")
record Table<T extends Record>(@Doc("Oldest first.") List<T> rows) implements Tabular<T> {}
