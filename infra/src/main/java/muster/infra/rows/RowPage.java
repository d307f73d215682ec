package muster.infra.rows;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import muster.game.form.Doc;
import muster.game.form.SchemaName;
import muster.wire.Reply;
import muster.wire.Tabular;
import org.jspecify.annotations.Nullable;

/** Rows, or a page of them. */
@Reply
@SchemaName("{T}Page")
public record RowPage<T extends Record>(
        @Doc("Oldest first.") List<T> rows,
        @Doc(COUNT) int count,
        @Doc(NEXT) @JsonInclude @Nullable Integer next) implements Tabular<T> {
    static final String COUNT = "How many rows there are on all the pages.";
    static final String NEXT = "Pass it as `after` for the next page. It is null on the last.";
}
