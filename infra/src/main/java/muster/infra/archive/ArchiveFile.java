package muster.infra.archive;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import muster.campaign.state.battles.BattleKey;
import muster.infra.games.GameRef;
import muster.wire.Clerk;
import muster.wire.Json;
import muster.wire.StoredEntry;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Reads an archive a line at a time. It can be read again, so nothing of it need be kept. */
final class ArchiveFile {
    static final String FORMAT = "muster-archive";
    /** Older releases read only this version, so it is written unless there are pictures. */
    static final int WITHOUT_PICTURES = 1;

    static final int WITH_PICTURES = 2;

    private static final Set<String> LINE_FIELDS = Set.of("game", "entry", "hash", "position", "sealed");

    private final IOSupplier<InputStream> source;

    /** An archive holds no ids, so its games are given new ones. */
    private @Nullable GameRef<?> root;

    /** What stands round the entries. {@code heads} is null if the last line is missing. */
    record Cover(GameRef<?> root, @Nullable JsonNode heads, long lines) {}

    ArchiveFile(IOSupplier<InputStream> source) {
        this.source = source;
    }

    /** With no {@code pictures}, it passes over their lines. */
    Cover read(Consumer<EntryLine> reader, @Nullable PictureLines pictures) {
        try (InputStream in = source.get()) {
            JsonLines lines = new JsonLines(in);
            JsonNode first = lines.next();
            root = requireNonNullElse(root, GameRef.fresh(header(first)));
            boolean illustrated = requireNonNull(first).path("version").intValue() == WITH_PICTURES;
            JsonNode json = lines.next();
            for (; json != null && !json.has("heads"); json = lines.next()) {
                if (!illustrated || !json.has("picture")) {
                    reader.accept(line(lines.number(), json, root));
                } else if (pictures != null) {
                    pictures.add(lines.number(), json);
                }
            }
            if (json != null && pictures != null) {
                pictures.finish();
            }
            long last = lines.number();
            if (json != null && lines.next() != null) {
                throw new BadArchive("Line " + lines.number() + " comes after the archive's closing line.");
            }
            return new Cover(root, json == null ? null : json.get("heads"), last);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Clerk<?> header(@Nullable JsonNode first) {
        if (first == null || !first.path("format").asText().equals(FORMAT)) {
            throw new BadArchive("This is not a Muster archive: line 1 must hold \"format\": \"" + FORMAT + "\".");
        }
        JsonNode version = first.path("version");
        if (!version.isInt() || version.intValue() < WITHOUT_PICTURES || version.intValue() > WITH_PICTURES) {
            throw new BadArchive("Line 1 gives a version that this release can't read. It reads up to version "
                    + WITH_PICTURES + ": use a newer Muster.");
        }
        return GameRef.clerkOf(first.path("kind").asText())
                .orElseThrow(() -> new BadArchive("Line 1 must give the 'kind' as campaign or battle."));
    }

    private static EntryLine line(long number, JsonNode json, GameRef<?> root) {
        String game = json.path("game").asText();
        JsonNode sealed = json.has("sealed") ? json.get("sealed") : Json.object();
        Optional<BattleKey> battle = BattleKey.parse(game).filter(key -> root.hasBattles());
        boolean sound = (battle.isPresent() || game.equals(root.kind().name()))
                && json.path("hash").isTextual()
                && sealed.isObject()
                && json.path("entry").path("n").isInt()
                && json.propertyStream().allMatch(field -> LINE_FIELDS.contains(field.getKey()));
        if (!sound) {
            throw new BadArchive("Line " + number + " is not an entry of this "
                    + root.kind().name() + ": it needs 'game', 'entry' with its 'n', and 'hash'.");
        }
        return new EntryLine(
                number,
                game,
                battle.<GameRef<?>>map(root::battle).orElse(root),
                new StoredEntry((ObjectNode) json.get("entry"), json.get("hash").asText(), (ObjectNode) sealed),
                json.path("position"));
    }
}
