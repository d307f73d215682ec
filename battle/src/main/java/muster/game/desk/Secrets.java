package muster.game.desk;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import muster.game.DeskEvent;
import muster.game.News;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/**
 * The game's seeds, and how much of it has opened.
 *
 * @param openedThrough every seat may read the entries up to this one as anyone
 * @param hold what a rerun keeps shut
 */
public record Secrets(
        List<Seed> seeds, int openedThrough, @Nullable Hold hold) {
    static final Secrets NONE = new Secrets(List.of(), 0, null);

    @Doc("A run of entries, with both its ends.")
    public record Stretch(int from, int to) {}

    /**
     * A rerun's voided entries hold the orders of a year that hasn't ended, and the seed gave its secret rolls. Both stay
     * secret until that year ends. The earlier years that are played again open around them.
     *
     * @param opened the stretches that have opened so
     * @param shut the stretches that the next year's end must pass over
     */
    public record Hold(int year, List<Stretch> opened, List<Stretch> shut) {}

    /** A seed, in force from the entry that committed it. */
    public record Seed(String commitment, int from, boolean revealed) {}

    /** The commitment of the seed that rolls now, if there is one. */
    public @Nullable String commitment() {
        if (seeds.isEmpty()) {
            return null;
        }
        Seed last = seeds.get(seeds.size() - 1);
        return last.revealed() ? null : last.commitment();
    }

    /** Whether every seat may read that entry as anyone. */
    public boolean opened(int entry) {
        return entry <= openedThrough || openAround(entry).isPresent();
    }

    /** The stretch of opened entries that has this one. */
    public Optional<Stretch> openAround(int entry) {
        return entry <= openedThrough
                ? Optional.of(new Stretch(1, openedThrough))
                : Frozen.first(alsoOpened(), open -> open.from() <= entry && entry <= open.to());
    }

    /** Those after {@code openedThrough}. */
    public List<Stretch> alsoOpened() {
        return hold == null ? List.of() : hold.opened();
    }

    /** The latest entry that has opened, or 0. */
    public int lastOpened() {
        return alsoOpened().isEmpty()
                ? openedThrough
                : alsoOpened().get(alsoOpened().size() - 1).to();
    }

    boolean revealedAt(int entry) {
        return seeds.stream()
                .filter(seed -> seed.from() <= entry)
                .reduce((a, b) -> b)
                .map(Seed::revealed)
                .orElse(true);
    }

    public Secrets openThrough(int entry) {
        return new Secrets(seeds, entry, null);
    }

    @Doc("The server fixed its coming dice. `commitment` is the SHA-256 of the seed's 32 bytes.")
    @News(0)
    public record SeedCommitted(String commitment) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            Secrets secrets = desk.secrets();
            List<Seed> seeds = secrets.seeds;
            // A run of revealed seeds answers as its first does, so the list needn't grow with the years.
            if (seeds.size() > 1
                    && seeds.get(seeds.size() - 1).revealed()
                    && seeds.get(seeds.size() - 2).revealed()) {
                seeds = seeds.subList(0, seeds.size() - 1);
            }
            return desk.with(new Secrets(
                    Frozen.plus(seeds, new Seed(commitment, entry, false)), secrets.openedThrough, secrets.hold));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return "The server committed to a seed for its dice.";
        }
    }

    @Doc("A seed is public, so its rolls can be checked.")
    @News(0)
    public record SeedRevealed(
            String seed,
            String commitment,

            @Doc("True if a rewind gave the seed up. Otherwise the entries so far open with it.")
            boolean abandoned)
            implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            Secrets secrets = desk.secrets();
            List<Seed> seeds = Frozen.change(
                    secrets.seeds,
                    held -> held.commitment().equals(commitment),
                    held -> new Seed(commitment, held.from(), true));
            return desk.with(
                    abandoned
                            ? new Secrets(seeds, secrets.openedThrough, secrets.hold)
                            : new Secrets(seeds, entry, null));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return abandoned
                    ? "The server revealed a seed that is no longer in use."
                    : "The server revealed its seed, and the secrets so far are open to all.";
        }
    }

    @Doc("The entries after `after`, up to this one, stay secret until `year` ends, and so does the seed.")
    @News(0)
    public record SecretsHeld(int after, int year) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            Secrets secrets = desk.secrets();
            Hold was = requireNonNullElse(secrets.hold, new Hold(year, List.of(), List.of()));
            Hold hold = new Hold(
                    Math.max(year, was.year()), was.opened(), Frozen.plus(was.shut(), new Stretch(after + 1, entry)));
            return desk.with(new Secrets(secrets.seeds, secrets.openedThrough, hold));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return "The secrets and the seed of year " + year + " stay shut until it ends.";
        }
    }

    @Doc(
            "A year that was played again has ended. Its entries open to all, but not those that hold a later year's secrets.")
    @News(0)
    public record EntriesOpened() implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            Secrets secrets = desk.secrets();
            Hold was = requireNonNull(secrets.hold);
            List<Stretch> opened = new ArrayList<>(was.opened());
            int from = secrets.lastOpened() + 1;
            List<Stretch> shut = new ArrayList<>(was.shut());
            shut.sort(Comparator.comparingInt(Stretch::from));
            for (Stretch passed : shut) {
                join(opened, from, passed.from() - 1);
                from = Math.max(from, passed.to() + 1);
            }
            join(opened, from, entry);
            return desk.with(new Secrets(
                    secrets.seeds, secrets.openedThrough, new Hold(was.year(), List.copyOf(opened), List.of())));
        }

        private static void join(List<Stretch> opened, int from, int to) {
            boolean follows = !opened.isEmpty() && opened.get(opened.size() - 1).to() == from - 1;
            if (from <= to) {
                opened.add(
                        new Stretch(follows ? opened.remove(opened.size() - 1).from() : from, to));
            }
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return "The secrets of the year that has ended are open to all.";
        }
    }
}
