package muster.battle.rules.scheduledentry;

import muster.battle.Terms;
import muster.game.Audience;
import muster.game.Faults;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;

/**
 * An entry as it now stands.
 *
 * @param slot while it awaits its roll, the turn is that of the roll
 * @param secret whether the enemy has yet to learn of it
 */
public record TimetableEntry(Seat side, PlannedEntry plan, EntryStatus status, EntrySlot slot, boolean secret) {
    @Doc("How an entry stands. It is `never` when its roll said so, and `cancelled` when `reschedule` did.")
    public enum EntryStatus {
        AWAITING_ROLL,
        DUE,
        ARRIVED,
        NEVER,
        CANCELLED
    }

    /** Settings are checked after this, so a turn that can't be read must not refuse here. */
    static TimetableEntry of(Terms terms, Seat side, PlannedEntry plan, boolean secret) {
        int turn = plan.firstTurn()
                .map(first -> TurnNames.check(terms, first, "", new Faults()).orElse(1))
                .orElse(1);
        EntryStatus status = plan.roll() == null ? EntryStatus.DUE : EntryStatus.AWAITING_ROLL;
        return new TimetableEntry(side, plan, status, new EntrySlot(turn, plan.where(), plan.zone()), secret);
    }

    EntryId id() {
        return plan.id();
    }

    boolean arrived() {
        return status == EntryStatus.ARRIVED;
    }

    boolean expected() {
        return status == EntryStatus.DUE || status == EntryStatus.AWAITING_ROLL;
    }

    boolean knownTo(Sight sight) {
        return !secret || sight.knows(side);
    }

    Audience audience() {
        return secret ? Audience.of(side) : Audience.ALL;
    }

    TimetableEntry now(EntryStatus next) {
        return new TimetableEntry(side, plan, next, slot, secret);
    }

    TimetableEntry dueAt(EntrySlot next) {
        return new TimetableEntry(side, plan, EntryStatus.DUE, next, secret);
    }

    TimetableEntry arriving(int turn, boolean unseen) {
        return new TimetableEntry(side, plan, EntryStatus.ARRIVED, slot.changed(turn, null, null), unseen);
    }
}
