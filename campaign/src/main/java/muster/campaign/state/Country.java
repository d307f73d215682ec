package muster.campaign.state;

import muster.campaign.state.map.PlaceId;
import muster.game.Seat;
import org.jspecify.annotations.Nullable;

/**
 * A country as it stands.
 *
 * @param ports its unsacked ports at the last muster
 * @param misses the deadlines for orders that it has missed running
 */
public record Country(
        Nation nation, @Nullable PlaceId capital, Books books, int ports, boolean out, boolean bot, int misses) {
    /** {@code openPrestige} is what it had when the last year opened: all that others know under fog. */
    public record Books(int pool, int prestige, int openPrestige) {}

    public Seat id() {
        return nation.id();
    }

    public String name() {
        return nation.name();
    }

    public int pool() {
        return books.pool();
    }

    public int prestige() {
        return books.prestige();
    }

    /** Whether it musters and gives orders. */
    public boolean active() {
        return !out && !nation.neutral();
    }

    public boolean human() {
        return active() && !bot;
    }

    public Country withPool(int pool) {
        return with(new Books(pool, books.prestige(), books.openPrestige()));
    }

    public Country withPrestige(int prestige) {
        return with(new Books(books.pool(), prestige, books.openPrestige()));
    }

    public Country withBooksOpened() {
        return with(new Books(books.pool(), books.prestige(), books.prestige()));
    }

    private Country with(Books next) {
        return new Country(nation, capital, next, ports, out, bot, misses);
    }

    public Country withPorts(int next) {
        return new Country(nation, capital, books, next, out, bot, misses);
    }

    public Country withCapital(PlaceId next) {
        return new Country(nation, next, books, ports, out, bot, misses);
    }

    public Country putOut() {
        return new Country(nation, capital, books, ports, true, bot, misses);
    }

    public Country playedBy(boolean aBot, int missed) {
        return new Country(nation, capital, books, ports, out, aBot, missed);
    }
}
