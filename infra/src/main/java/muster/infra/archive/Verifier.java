package muster.infra.archive;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import muster.campaign.play.handoff.HandOff;
import muster.campaign.state.battles.BattleKey;
import muster.game.Addressed;
import muster.game.Chance;
import muster.game.Die;
import muster.game.Entry;
import muster.game.Game;
import muster.game.NamedPictures;
import muster.game.Past;
import muster.game.PictureId;
import muster.game.Referee;
import muster.game.Refusal;
import muster.game.Roll;
import muster.game.Seeds;
import muster.game.form.Words;
import muster.infra.Progress;
import muster.infra.TempFile;
import muster.infra.games.GameRef;
import muster.wire.Clerk;
import muster.wire.Json;
import muster.wire.StoredEntry;
import muster.wire.Written;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Checks an archive with no server: its chains, its dice, each decision afresh, both ends of every hand-off, and its reruns. */
public final class Verifier implements ArchiveReplayer.Reader {
    private final ArchiveIndex archiveIndex;
    private final Deque<HandOff> expected = new ArrayDeque<>();
    private final Set<String> commitments = new HashSet<>();
    private final Set<PictureId> picturesNamed = new HashSet<>();
    private final Map<GameRef<?>, RerunChecks> reruns = new HashMap<>();
    private int rollsChecked;
    private int rollsUnrevealed;
    private int tableRolls;
    private @Nullable String undecided;
    boolean lacksItsCampaign;

    private final Progress progress;
    private long taken;
    private int lastRules;
    boolean followedToTheEnd = true;
    final ArchiveReplayer replayer = new ArchiveReplayer();

    Verifier(ArchiveIndex archiveIndex, Progress progress) {
        this.progress = progress;
        this.archiveIndex = archiveIndex;
    }

    public static Verdict verify(Path archive, Progress progress) {
        return verify(() -> Files.newInputStream(archive), progress);
    }

    public static Verdict verify(TempFile archive) {
        return verify(archive::input, Progress.UNWATCHED);
    }

    private static Verdict verify(IOSupplier<InputStream> archive, Progress progress) {
        try {
            Verifier verifier = new Verifier(new ArchiveIndex(archive), progress);
            return verifier.run(verifier);
        } catch (BadArchive fault) {
            return Verdict.broken(fault);
        }
    }

    /** The reader is this verifier, or passes each entry on to its {@link #take}. */
    Verdict run(ArchiveReplayer.Reader reader) {
        try {
            replayer.run(archiveIndex, reader);
        } catch (Unreadable later) {
            followedToTheEnd = false;
        }
        HandOff missing = expected.peek();
        if (missing != null) {
            throw new BadArchive("The archive ends before " + describe(missing) + ", which its last entries call for.");
        }
        if (undecided == null && !picturesNamed.containsAll(archiveIndex.pictures)) {
            throw new BadArchive("The archive holds a picture that no entry names.");
        }
        ArchiveIndex.Chain own =
                archiveIndex.chains.get(archiveIndex.root.kind().name());
        return new Verdict(
                undecided == null,
                undecided == null ? Verdict.Finding.SOUND : Verdict.Finding.UNDECIDED,
                undecided,
                archiveIndex.chains.size(),
                (int) archiveIndex.entries,
                rollsChecked,
                unchecked(),
                own == null ? null : own.hash);
    }

    private List<String> unchecked() {
        List<String> notes = new ArrayList<>();
        if (!archiveIndex.seeds.keySet().containsAll(commitments)) {
            notes.add("A seed is still open, or stayed behind at an import, so "
                    + Words.count(rollsUnrevealed, "server roll") + " can't be checked.");
        }
        if (!followedToTheEnd) {
            notes.add(
                    "This release can't read every event, so only the first " + taken + " entries' dice were checked.");
        }
        if (tableRolls > 0) {
            notes.add("Table dice are the players' word: " + Words.count(tableRolls, "roll") + " came from the table.");
        }
        if (lacksItsCampaign) {
            notes.add(
                    "This battle belongs to a campaign that is not in the archive, so its hand-offs can't be checked.");
        }
        notes.add("Times are the server's word, and so is who held a seat's token.");
        if (archiveIndex.root.hasBattles()) {
            notes.add("So is how an army list was read, and a time zone's offset.");
        }
        notes.add(
                "A whole log can be rewritten with new hashes. Only a hash that you noted during play shows that this is the log that you saw.");
        return notes;
    }

    @Override
    public <P> Written<P> take(EntryLine line, GameRef<P> ref, Game<P> game, Past<P> past) {
        Clerk<P> clerk = ref.clerk();
        progress.reach(++taken, archiveIndex.entries);
        try {
            checkDice(line, game);
            int rules = line.entry().rules();
            if (Math.max(rules, game.desk().rules()) > Referee.RULES_VERSION) {
                return replayUndecided(line, clerk, game, past);
            }
            checkVersion(line, game);
            checkCause(line, clerk);
            Written<P> written = decideAgain(line, clerk.under(rules), game, past);
            checkRerun(line, clerk, written);
            expected.addAll(ref.handOffs(written, replayer));
            checkPictures(line, written.entry());
            return written;
        } catch (BadArchive | Unreadable fault) {
            throw fault;
        } catch (Refusal refusal) {
            throw new BadArchive(line, "holds a command that the rules refuse: " + refusal.detail());
        } catch (Clerk.UnknownEvent unknown) {
            throw new BadArchive(line, "can't be read. " + unknown.getMessage());
        } catch (RuntimeException malformed) {
            throw new BadArchive(line, "doesn't have the form of an entry that Muster could have written.");
        }
    }

    private RerunChecks rerunsOf(EntryLine line) {
        return reruns.computeIfAbsent(line.ref(), any -> new RerunChecks(archiveIndex.chain(line).references));
    }

    /** The entries of a campaign's battle are part of the campaign's rerun, or of the battle's own. */
    private <P> void checkRerun(EntryLine line, Clerk<P> clerk, Written<P> written) {
        // Entries that weren't decided again have left no record here.
        if (undecided != null) {
            return;
        }
        RerunChecks own = rerunsOf(line);
        RerunChecks root = line.ref().isRoot() ? null : reruns.get(archiveIndex.root);
        Integer campaigns = root == null ? null : root.underWay();
        Integer marked = written.entry().rerun();
        if (campaigns != null
                ? !campaigns.equals(marked) || !line.entry().command().has("cause")
                : marked != null && own.underWay() == null && !lacksItsCampaign) {
            throw new BadArchive(
                    line,
                    campaigns == null
                            ? "claims to be part of a rerun, and none is under way."
                            : "comes during the campaign's rerun, and is no hand-off of it.");
        }
        own.take(line, clerk, written);
        if (line.entry().n() == archiveIndex.chain(line).head) {
            if (own.underWay() != null) {
                throw new BadArchive(
                        line, "is its game's last, and the rerun of entry " + own.underWay() + " hasn't finished.");
            }
            reruns.remove(line.ref());
        }
    }

    private <P> Written<P> replayUndecided(EntryLine line, Clerk<P> clerk, Game<P> game, Past<P> past) {
        if (undecided == null) {
            undecided = new BadArchive(
                            line,
                            "was made under rules of version " + line.entry().rules()
                                    + ", and this release knows them up to " + Referee.RULES_VERSION + ".")
                    .getMessage();
        }
        expected.clear();
        try {
            return clerk.replay(game, past, line.entry());
        } catch (Clerk.UnknownEvent later) {
            throw new Unreadable();
        }
    }

    /** A later release's event, past which the games can't be followed. */
    private static final class Unreadable extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    /** A forger could otherwise pick the rules that suit him. A hand-off is stored together with its cause. */
    private void checkVersion(EntryLine line, Game<?> game) {
        int rules = line.entry().rules();
        if (rules < Referee.FIRST_RULES_VERSION) {
            throw new BadArchive(line, "names no version of the rules.");
        }
        int reached = Math.max(game.head() == 0 ? 0 : game.desk().rules(), expected.isEmpty() ? 0 : lastRules);
        if (rules < reached) {
            throw new BadArchive(
                    line,
                    "claims version " + rules + " of the rules, after the game had reached version " + reached + ".");
        }
        lastRules = rules;
    }

    private void checkPictures(EntryLine line, Entry entry) {
        for (Addressed addressed : entry.events()) {
            for (PictureId picture : NamedPictures.in(addressed.event())) {
                if (!archiveIndex.pictures.contains(picture)) {
                    throw new BadArchive(line, "names a picture that the archive doesn't hold.");
                }
                picturesNamed.add(picture);
            }
        }
    }

    private void checkDice(EntryLine line, Game<?> game) {
        ObjectNode body = line.entry().body();
        List<String> committed = RecordedChance.commitments(body);
        for (String commitment : committed) {
            if (!commitment.matches("[0-9a-f]{64}") || !commitments.add(commitment)) {
                throw new BadArchive(line, "commits to a seed that is malformed or was used before.");
            }
        }
        String seed = archiveIndex.seeds.get(
                game.head() == 0 && !committed.isEmpty()
                        ? committed.get(0)
                        : game.desk().secrets().commitment());
        for (JsonNode roll : body.path("rolls")) {
            String source = roll.path("source").asText();
            if (!source.equals(Words.of(Roll.Source.SERVER))) {
                // A kept roll is counted where it first fell.
                tableRolls += source.equals(Words.of(Roll.Source.KEPT)) ? 0 : 1;
            } else if (seed == null) {
                rollsUnrevealed++;
            } else {
                int face = Seeds.face(
                        seed,
                        line.entry().n(),
                        roll.path("k").intValue(),
                        new Die(roll.path("die").asText()));
                if (face != roll.path("face").intValue()) {
                    throw new BadArchive(
                            line,
                            "has a forged roll: roll " + roll.path("k") + " shows " + roll.path("face")
                                    + ", and the seed gives " + face + ".");
                }
                rollsChecked++;
            }
        }
    }

    /** A hand-off must be exactly what the entry that it cites calls for, and come before anything else. */
    private void checkCause(EntryLine line, Clerk<?> clerk) {
        ObjectNode command = line.entry().command();
        if (!archiveIndex.root.hasBattles() && line.entry().n() == 1) {
            lacksItsCampaign = command.has("origin");
        }
        HandOff due = expected.poll();
        if (due != null) {
            if (!Objects.equals(due.battle(), line.ref().key())
                    || !Json.same(clerk.wire().write(due.command()), command)) {
                throw new BadArchive(line, "is not " + describe(due) + " that the entries before it call for.");
            }
        } else if ((command.has("cause")
                        || (!line.ref().isRoot() && line.entry().n() == 1))
                && !lacksItsCampaign
                && undecided == null
                && !rerunsOf(line).explains(line.entry())) {
            throw new BadArchive(line, "is a hand-off that no entry before it calls for.");
        }
    }

    private static String describe(HandOff handOff) {
        BattleKey battle = handOff.battle();
        return "the '" + handOff.command().type() + "' in "
                + EntryLine.title(battle == null ? "campaign" : battle.value());
    }

    private <P> Written<P> decideAgain(EntryLine line, Clerk<P> clerk, Game<P> game, Past<P> past) {
        UnrecordedFacts unrecorded = new UnrecordedFacts(
                line.entry().body().path("events"), game.desk().halt().deadline());
        RuntimeException first = null;
        do {
            try {
                return decideWith(new RecordedChance(line, archiveIndex.seeds, unrecorded), line, clerk, game, past);
            } catch (BadArchive | Refusal fault) {
                first = first == null ? fault : first;
            }
        } while (unrecorded.guessAgain());
        throw first;
    }

    private static <P> Written<P> decideWith(
            Chance chance, EntryLine line, Clerk<P> clerk, Game<P> game, Past<P> past) {
        StoredEntry stored = line.entry();
        Instant time = Instant.parse(stored.body().required("time").asText());
        Written<P> again = clerk.submit(game, past, clerk.requestOf(stored), chance, time);
        String salt = stored.body().path("salt").asText();
        ObjectNode body = again.stored().body().put("salt", salt);
        ObjectNode recorded = clerk.upcast(stored);
        if (!salt.matches("[0-9a-f]{32}") || !stored.body().path("events").isArray() || !Json.same(body, recorded)) {
            String part = Stream.of("events", "rolls", "facts")
                    .filter(field -> !Json.same(body.path(field), recorded.path(field)))
                    .findFirst()
                    .orElse("fields");
            throw new BadArchive(line, "has other " + part + " than the rules give for its command.");
        }
        Game<P> after = again.after();
        return new Written<>(
                game, again.entry(), stored, new Game<>(after.head(), stored.hash(), after.desk(), after.play()));
    }
}
