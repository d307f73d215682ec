package muster.infra.questions;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.SortedMap;
import muster.game.Subject;
import muster.game.form.Doc;
import muster.wire.Reply;
import muster.wire.Tabular;
import org.jspecify.annotations.Nullable;

@Reply
@Doc("A page of events.")
public record EventPage(
        @Doc("In the order in which they were stored, or its reverse.")
        List<EventItem> items,

        @Doc("Pass it as `after` for the next page. It is null on the last.") @JsonInclude @Nullable
        String next,

        @Doc("What the subjects of this page, and those asked about, are or were called, as far as the seat knows.")
        SortedMap<Subject, String> names)
        implements Tabular<EventItem> {
    @Override
    public List<EventItem> rows() {
        return items;
    }
}
