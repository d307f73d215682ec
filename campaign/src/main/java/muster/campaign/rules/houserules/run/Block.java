package muster.campaign.rules.houserules.run;

import static java.util.Objects.requireNonNull;

import java.util.List;
import muster.campaign.rules.houserules.book.ActionRule;
import muster.campaign.rules.houserules.book.EffectTemplate;
import muster.campaign.rules.houserules.reading.ReadTracker.Known;
import muster.campaign.rules.houserules.state.Value;
import muster.game.Audience;
import muster.game.form.Tagged;

/** One list of effects while it is being done. */
final class Block {
    final boolean announced;
    final Transfers transfers;

    /** Those who know what its names stand for. An announcement tells everyone its effects, and not that. */
    final Audience insiders;

    /** That of its next effect. */
    private Context context;

    private Block(Context outer, List<EffectTemplate> effects) {
        announced = EffectTemplate.anyAnnounces(effects);
        insiders = outer.insiders();
        transfers = new Transfers(effects, outer.block() == null ? null : outer.block().transfers);
        context = new Context(
                outer.run(), outer.names(), announced ? Audience.ALL : outer.knowers(), this, outer.tables());
    }

    /** In an action, an effect that fails is skipped alone. */
    static void run(Context outer, List<EffectTemplate> effects) {
        Block block = new Block(outer, effects);
        for (int i = 0; i < effects.size(); i++) {
            EffectTemplate effect = effects.get(i);
            if (!block.transfers.reach(i)) {
                continue;
            }
            if (outer.run().procedure instanceof ActionRule) {
                outer.run().attempt(() -> block.run(effect));
            } else {
                block.run(effect);
            }
        }
        block.transfers.close();
    }

    /** That of an effect that is being done. */
    static Block of(Context context) {
        return requireNonNull(context.block());
    }

    private void run(EffectTemplate template) {
        Known<Tagged> filled = context.fill(template);
        if (filled.value() instanceof Effect effect) {
            effect.run(context.hiddenAs(filled.to()));
        } else {
            Amendments.make(context.hiddenAs(filled.to()), filled.value());
        }
    }

    Context context() {
        return context;
    }

    /** For the effects that follow. */
    void name(String name, Value value) {
        context = context.with(context.names().with(name, value));
    }
}
