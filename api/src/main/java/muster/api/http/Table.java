package muster.api.http;

import java.util.List;
import muster.game.form.Doc;
import muster.game.form.SchemaName;
import muster.infra.rows.RowPage;
import muster.wire.Reply;
import muster.wire.Tabular;
import org.jspecify.annotations.Nullable;

/** The rows of one of a campaign's books, or a page of them. */
@Reply
@SchemaName("{T}s")
record Table<T extends Record>(
        @Doc("Oldest first.") List<T> rows,

        @Doc("If there are more, pass it as `after`.") @Nullable
        Integer next) implements Tabular<T> {

    /** The rows are those that the seat may see, so {@code next} counts no others. */
    static <T extends Record> Table<T> page(List<T> all, Query<Integer> after, Query<Integer> limit) {
        RowPage<T> page = Routes.allOrPage(after, limit).page(all);
        return new Table<>(page.rows(), page.next());
    }
}
