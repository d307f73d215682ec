package muster.infra.archive;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.game.PictureId;
import muster.game.Seeds;
import muster.game.desk.Proposals;
import muster.game.desk.Propose;
import muster.game.desk.Rewind;
import muster.game.desk.Rewound;
import muster.game.desk.Secrets.SeedRevealed;
import muster.game.desk.Timeline;
import muster.game.form.Words;
import muster.infra.games.GameRef;
import muster.wire.Json;
import muster.wire.Seals;
import muster.wire.StoredEntry;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** The first pass over an archive. It checks every chain, and notes what the second must know in advance. */
final class ArchiveIndex {
    /** One game's chain. */
    static final class Chain {
        int head;

        @Nullable
        String hash;

        /** By an entry that a rewind goes back to, the last entry that does so or that closes a proposal to. */
        final Map<Integer, Integer> recalled = new HashMap<>();

        /** By its id, where each proposal of a rewind goes to that is still open. */
        final Map<Integer, Integer> proposed = new HashMap<>();

        final List<Timeline.Cut> cuts = new ArrayList<>();
        final BackReferences references = new BackReferences();
    }

    private static final Set<String> CLOSINGS =
            Set.of(Words.tag(Proposals.ProposalCarried.class), Words.tag(Proposals.ProposalLapsed.class));

    final ArchiveFile file;
    final GameRef<?> root;
    final Map<String, Chain> chains = new LinkedHashMap<>();

    /** Revealed seeds, by commitment. */
    final Map<String, String> seeds = new HashMap<>();

    final Set<PictureId> pictures = new HashSet<>();

    long entries;

    ArchiveIndex(IOSupplier<InputStream> source) {
        file = new ArchiveFile(source);
        ArchiveFile.Cover cover = file.read(this::link, new PictureLines((id, picture) -> pictures.add(id)));
        root = cover.root();
        checkHeads(cover);
        chains.values().forEach(chain -> chain.proposed.values().forEach(to -> chain.recalled.put(to, chain.head)));
    }

    Chain chain(EntryLine line) {
        return requireNonNull(chains.get(line.game()));
    }

    private void link(EntryLine line) {
        StoredEntry entry = line.entry();
        Chain chain = chains.computeIfAbsent(line.game(), game -> new Chain());
        if (entry.n() != chain.head + 1) {
            throw new BadArchive(
                    line, "stands where entry " + (chain.head + 1) + " should: an entry was dropped, added or moved.");
        }
        if (!hashes(entry)) {
            throw new BadArchive(line, "doesn't match its hash: it was changed.");
        }
        if (!entry.body().has("prev")
                || !Objects.equals(entry.body().get("prev").textValue(), chain.hash)) {
            throw new BadArchive(
                    line, "doesn't follow from the hash of entry " + chain.head + ": one of the two was changed.");
        }
        // Each game has a chain of its own, so only this notices when lines of different games change places.
        if (!line.position().isMissingNode() && line.position().longValue() != entries + 1) {
            throw new BadArchive(
                    line,
                    "was written at position " + line.position().longValue() + ", and stands at " + (entries + 1)
                            + ": an entry was dropped, added or moved.");
        }
        checkSealed(line);
        entry.body().path("events").forEach(event -> note(event, chain, line));
        chain.references.note(entry);
        chain.head++;
        chain.hash = entry.hash();
        entries++;
    }

    private static boolean hashes(StoredEntry entry) {
        try {
            return Json.hash(entry.body()).equals(entry.hash());
        } catch (RuntimeException hasNoCanonicalForm) {
            return false;
        }
    }

    private static void checkSealed(EntryLine line) {
        List<String> fields = Seals.in(line.entry().body());
        for (Map.Entry<String, JsonNode> sealed : line.entry().sealed().properties()) {
            if (!fields.contains(sealed.getKey()) || !Seals.opens(sealed.getKey(), sealed.getValue())) {
                throw new BadArchive(line, "has sealed text beside it that doesn't match its hash.");
            }
        }
    }

    private void note(JsonNode event, Chain chain, EntryLine line) {
        String type = event.path("type").asText();
        if (type.equals(Words.tag(Rewound.class))) {
            chain.recalled.put(event.path("to").intValue(), line.entry().n());
            chain.cuts.add(
                    new Timeline.Cut(event.path("to").intValue(), line.entry().n()));
        } else if (type.equals(Words.tag(Propose.Proposed.class))
                && event.at("/command/type").asText().equals(Words.tag(Rewind.class))) {
            // A proposal is tried when it is made, even if it is never carried.
            chain.proposed.put(
                    event.path("proposal").intValue(), event.at("/command/to").intValue());
        } else if (CLOSINGS.contains(type)) {
            Optional.ofNullable(chain.proposed.remove(event.path("proposal").intValue()))
                    .ifPresent(to -> chain.recalled.put(to, line.entry().n()));
        } else if (type.equals(Words.tag(SeedRevealed.class))) {
            String seed = event.path("seed").asText();
            if (!seed.matches("[0-9a-f]{64}")
                    || !Seeds.commitment(seed).equals(event.path("commitment").asText())) {
                throw new BadArchive(line, "reveals a seed that doesn't match its commitment.");
            }
            seeds.put(Seeds.commitment(seed), seed);
        }
    }

    private void checkHeads(ArchiveFile.Cover cover) {
        JsonNode heads = cover.heads();
        if (heads == null || !heads.isObject()) {
            Chain own = chains.getOrDefault(root.kind().name(), new Chain());
            throw new BadArchive("The archive is cut short at line " + cover.lines() + ", after entry " + own.head
                    + " of the " + root.kind().name() + ": its closing line is missing.");
        }
        Stream.concat(chains.keySet().stream(), heads.propertyStream().map(Map.Entry::getKey))
                .forEach(game -> {
                    Chain chain = chains.getOrDefault(game, new Chain());
                    JsonNode head = heads.path(game);
                    String where = " the closing line (line " + cover.lines() + ") ";
                    if (head.path("n").intValue() != chain.head) {
                        throw new BadArchive("The entries of " + EntryLine.title(game) + " end at entry " + chain.head
                                + ", but" + where + "ends them at entry "
                                + head.path("n").intValue() + ".");
                    }
                    if (!head.path("hash").asText().equals(chain.hash)) {
                        throw new BadArchive("Entry " + chain.head + " of " + EntryLine.title(game)
                                + " has another hash than" + where + "gives it.");
                    }
                });
    }
}
