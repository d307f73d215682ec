package muster.battle.rules.dispatches;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Offers;
import muster.battle.Phase;
import muster.battle.SideEvent;
import muster.game.Action;
import muster.game.Audience;
import muster.game.Die;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.form.Doc;
import muster.game.form.Words;

@Doc(
        "While your side is in play, has your commander read the oldest reply. It costs command points, and rolls for what the reply says.")
public record ReadReply() implements BattleCommand {
    @Override
    public void decide(Draft<Battle> draft) {
        Headquarters staff = Headquarters.ofSender(draft);
        check(staff);
        Seat side = staff.seat();
        Audience readers = staff.settings().readersOf(side);
        int face = staff.settings().secretReply()
                ? draft.draw("reply", Die.D6, readers, Subject.of(side))
                : draft.roll("reply", Die.D6, Subject.of(side));
        draft.emit(new ReplyOpened(side, draft.play().turn(), staff.settings().readCost()));
        draft.emit(new ReplyRead(side, face, staff.modifier(), coming(staff, face)), readers);
        if (draft.play().clock().at(side, Phase.MOVEMENT)) {
            Brigades.bringOn(draft, side);
        }
    }

    /** A later reply can hasten a brigade, but never holds one back. */
    private static SortedMap<BrigadeId, Integer> coming(Headquarters staff, int face) {
        SortedMap<BrigadeId, Integer> coming = new TreeMap<>();
        staff.writer().reply(face + staff.modifier()).sends().forEach((brigade, turns) -> {
            int turn = staff.battle().turn() + turns;
            if (!staff.bag().arrived().contains(brigade)) {
                coming.put(brigade, Math.min(turn, staff.bag().promised().getOrDefault(brigade, turn)));
            }
        });
        return Collections.unmodifiableSortedMap(coming);
    }

    private static void check(Headquarters staff) {
        staff.requireAble(staff.settings().readCost(), "read a reply");
        List<Integer> replies = staff.bag().replies();
        Refusal.unless(!replies.isEmpty(), "no-request", "There is no reply to read: send a request first.");
        Refusal.unless(
                replies.get(0) <= staff.battle().turn(),
                "reply-not-there",
                "The reply isn't there until turn " + replies.get(0) + ".");
    }

    static void offer(Headquarters staff, Offers offers) {
        if (!Refusal.passes(() -> check(staff))) {
            return;
        }
        long sending = IntStream.rangeClosed(1, 6)
                .filter(face -> !coming(staff, face).isEmpty())
                .count();
        offers.add(Action.of("Read the reply", new ReadReply())
                .withChance(sending / 6.0)
                .takenByBots());
    }

    @Doc("A commander opened a reply. `ReplyRead` says what was in it, to those who may know.")
    @News(0)
    public record ReplyOpened(Seat side, int turn, int cost) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return Postbags.change(
                    battle,
                    side,
                    bag -> bag.spending(turn, cost)
                            .withReplies(bag.replies().stream().skip(1).toList()));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " opened a reply from "
                    + Headquarters.of(battle, side).writer().writesTo() + ".";
        }
    }

    @Doc("What a reply said. Secret, unless `secretReply` is off.")
    @News(2)
    public record ReplyRead(
            Seat side,
            int roll,
            int modifier,

            @Doc("The turn on which each brigade is due. Empty if it sends none.")
            SortedMap<BrigadeId, Integer> coming)
            implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            Battle next = battle;
            for (Map.Entry<BrigadeId, Integer> due : coming.entrySet()) {
                next = Postbags.change(next, side, bag -> bag.promising(due.getKey(), due.getValue()));
            }
            return next;
        }

        @Override
        public String summary(Battle battle) {
            DispatchWriter writer = Headquarters.of(battle, side).writer();
            List<String> sent = coming.entrySet().stream()
                    .map(due -> writer.title(due.getKey()) + " on turn " + due.getValue())
                    .toList();
            return "On a roll of " + roll + (modifier == 0 ? "" : ", modified to " + (roll + modifier))
                    + ", the reply to " + battle.nameOf(side) + " sends "
                    + (sent.isEmpty() ? "nobody" : Words.list(sent)) + ".";
        }
    }
}
