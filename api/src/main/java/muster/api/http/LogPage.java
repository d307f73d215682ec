package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import muster.game.form.Doc;
import muster.game.form.SchemaName;
import muster.infra.reads.Reads;
import muster.wire.Reply;
import muster.wire.ShownEntry;
import org.jspecify.annotations.Nullable;

/** A page of a log. */
@Reply
@SchemaName("{Kind}Log")
record LogPage(
        @Doc("Oldest first.") List<ShownEntry> entries,

        @Doc("Names a `type` or `seat` that this game doesn't have, and the nearest that it has.") @Nullable
        List<String> warnings,

        @Doc("The game's last entry, or with borrowed eyes the last that has opened.")
        int head,

        @Doc("If more entries fit, pass it as `after`. If you gave `before`, pass it as that, for the older ones.")
        @Nullable
        Integer next) {

    private static final int MOST_IN_MEMORY = 256 << 10;
    private static final byte[] START = "{\"entries\":[".getBytes(UTF_8);
    private static final byte[] COMMA = {','};

    /** It is written an entry at a time. Clients may page until one is short, so a long one can't be cut, and goes through a file. */
    static HttpResponse<?> reply(Call call, Function<Predicate<ShownEntry>, Reads.PageEnd> log) throws IOException {
        try (SpillingBuffer page = new SpillingBuffer(MOST_IN_MEMORY)) {
            page.add(START);
            Reads.PageEnd end = log.apply(entry -> {
                if (page.size() > START.length) {
                    page.add(COMMA);
                }
                page.add(call.bytes(entry));
                return true;
            });
            byte[] empty = call.bytes(
                    new LogPage(List.of(), end.warnings().isEmpty() ? null : end.warnings(), end.head(), end.next()));
            page.add(Arrays.copyOfRange(empty, START.length, empty.length));
            return page.inMemory()
                    ? Replies.json(HttpResponse.ok(), page.bytes())
                    : Replies.file(page.file(), MediaType.APPLICATION_JSON_TYPE);
        }
    }
}
