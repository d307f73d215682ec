package muster.infra.rows;

import java.util.List;
import java.util.stream.IntStream;
import muster.game.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Which of the rows are wanted.
 *
 * @param limit null for all the rest
 */
public record Paging(int offset, @Nullable Integer limit) {
    /** So many rows make a reply of about 12 MB. */
    private static final int MOST = 50_000;

    /** For a reader that is no server's client. */
    public static final Paging ALL = new Paging(0, Integer.MAX_VALUE);

    /** As a client gave them. */
    public static Paging of(int offset, @Nullable Integer limit) {
        if (limit != null && limit > MOST) {
            throw Refusal.badParameter("'limit' must be from 0 to 50,000, not " + limit + ".");
        }
        return new Paging(offset, limit);
    }

    /** Whether it has the row at that place, from 0. A long list is refused, since a CSV can't say that it was cut. */
    boolean has(int index) {
        if (limit == null && index - offset >= MOST) {
            throw Refusal.badParameter(
                    "There are more than 50,000 rows. Ask for one year or country, or for a page with 'limit'.");
        }
        return index >= offset && (limit == null || index - offset < limit);
    }

    @Nullable
    Integer next(int count) {
        return limit != null && limit < count - offset ? offset + limit : null;
    }

    public <T extends Record> RowPage<T> page(List<T> all) {
        return new RowPage<>(
                IntStream.range(0, all.size())
                        .filter(this::has)
                        .mapToObj(all::get)
                        .toList(),
                all.size(),
                next(all.size()));
    }
}
