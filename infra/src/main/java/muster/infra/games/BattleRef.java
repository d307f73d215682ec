package muster.infra.games;

import static java.util.Objects.requireNonNull;

import java.util.List;
import muster.battle.Battle;
import muster.battle.Terms;
import muster.campaign.play.handoff.FollowUps;
import muster.campaign.play.handoff.HandOff;
import muster.campaign.play.handoff.Log;
import muster.campaign.play.handoff.Logs;
import muster.campaign.state.Campaign;
import muster.campaign.state.battles.BattleKey;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Step;
import muster.game.When;
import muster.infra.bulletins.BattleBulletins;
import muster.infra.bulletins.Bulletins;
import muster.rerun.Reruns;
import muster.rerun.battle.BattleRerun;
import muster.wire.Clerk;
import muster.wire.EventInPlay;
import muster.wire.Written;

/** A battle, alone or in a campaign. */
sealed interface BattleRef extends GameRef<Battle> {
    @Override
    default Enum<?> stage(Battle battle) {
        return battle.clock().stage();
    }

    @Override
    default Reruns<Battle> reruns(StoredLogs logs) {
        return BattleRerun.of(logs.logOf(this));
    }

    @Override
    default Bulletins bulletins(Written<Battle> written, List<EventInPlay<Battle>> events) {
        return BattleBulletins.of(
                written, events, when -> dated(when, written.after().play()));
    }

    record Lone(Clerk<Battle> clerk, String root) implements BattleRef {
        @Override
        public void follow(Step<Battle> step, Log<Battle> own, Logs logs) {
            FollowUps.playBots(own, bots -> {});
        }
    }

    record InCampaign(String root, BattleKey key) implements BattleRef {
        @Override
        public Clerk<Battle> clerk() {
            return BATTLES;
        }

        @Override
        public GameRef<?> rootRef() {
            return campaign();
        }

        @Override
        public String id() {
            return key.within(root);
        }

        @Override
        public void follow(Step<Battle> step, Log<Battle> own, Logs logs) {
            new FollowUps(logs).after(key, step).run(CampaignRef.BOT_BUDGET);
        }

        @Override
        public List<HandOff> handOffs(Step<Battle> step, Heads heads) {
            return HandOff.after(key, step, () -> heads.head(campaign()));
        }

        @Override
        public Refusal explain(Refusal refusal, Heads heads) {
            return FollowUps.explain(refusal, heads.head(campaign()).play(), key);
        }

        @Override
        public boolean shownTo(Seat seat, Heads heads) {
            return CampaignRef.shows(heads.head(campaign()), key, seat);
        }

        @Override
        public boolean wasShownTo(Sight sight, Heads heads) {
            Campaign campaign = heads.head(campaign()).play();
            return campaign.battles()
                    .find(key)
                    .map(battle -> sight.sees(battle.audience(campaign)))
                    .orElseGet(() -> !campaign.charter().fog()
                            || heads.head(this).desk().seating().isPlayer(sight.seat()));
        }

        @Override
        public When dated(When when, Battle battle) {
            Terms.Origin origin = requireNonNull(battle.terms().origin());
            return new When(origin.year(), origin.round(), when.turn(), when.phase());
        }

        /** Its own would give its place away. */
        @Override
        public String publicTitle(Battle battle) {
            return "A battle of your campaign";
        }
    }
}
