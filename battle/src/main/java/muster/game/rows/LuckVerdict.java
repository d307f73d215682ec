package muster.game.rows;

import java.util.Locale;
import muster.game.Die;
import muster.game.form.Words;

/** Says in plain words whether fair dice would often do as badly as one country's did. */
record LuckVerdict(String name, Die die, int rolls, long sum) {
    private static final int FEW = 10;

    /** What comes about less often than this is called rare. */
    private static final double RARE = 0.05;

    /**
     * @param chance that of doing as badly or worse in the {@code judged} rolls
     * @param rivals how many countries' luck can be compared, this one's included
     */
    String judged(int judged, int lowWasBetter, double chance, int rivals) {
        String odds = "fair dice would do as badly or worse " + often(chance) + ".";
        return finding(judged, chance, rivals, odds) + basis(judged, lowWasBetter);
    }

    private String finding(int judged, double chance, int rivals, String odds) {
        if (judged < FEW) {
            return "With only " + Words.count(judged, "roll") + ", it is too early to judge for " + name + ": " + odds;
        }
        if (chance >= RARE) {
            String luck = chance > 1 - RARE ? "Good luck" : chance > 0.5 ? "No bad luck" : "Ordinary luck";
            return luck + " for " + name + ": " + odds;
        }
        double anyone = 1 - Math.pow(1 - chance, rivals);
        if (rivals == 1) {
            return "Unusually bad luck for " + name + ": " + odds;
        }
        String among = " of " + rivals + " players, someone would be that unlucky " + often(anyone) + ".";
        return anyone >= RARE
                ? "Bad luck for " + name + ": " + odds + " But out" + among
                : "Unusually bad luck for " + name + ": " + odds + " Even out" + among;
    }

    private String basis(int judged, int lowWasBetter) {
        String low = lowWasBetter == 0 ? "" : " Low was better in " + Words.count(lowWasBetter, "roll") + ".";
        return judged == rolls
                ? low
                : low + " This leaves out " + Words.count(rolls - judged, "roll")
                        + " in which neither high nor low is known to be better.";
    }

    /** For shuffles, lots and a club's own rolls. The reader may know which way is better. */
    String unjudged() {
        String neither = "Neither high nor low is known to be better in " + Words.count(rolls, "roll") + " for " + name;
        if (rolls < FEW) {
            return neither + ", so there is no luck to judge.";
        }
        long mirrored = Math.round(2 * rolls * SumOdds.mean(die)) - sum;
        return neither + ". Fair dice would roll as " + (sum <= mirrored ? "low or lower " : "high or higher ")
                + often(SumOdds.atMost(die, rolls, Math.min(sum, mirrored))) + ".";
    }

    private static String often(double chance) {
        if (chance >= 0.95) {
            return "nearly always";
        }
        if (chance >= 0.28) {
            return "about " + Math.round(10 * chance) + " times in 10";
        }
        if (chance < 0.0001) {
            return "less than 1 time in 10,000";
        }
        double once = 1 / chance;
        long step = once < 100 ? 1 : once < 1_000 ? 10 : 100;
        return String.format(Locale.ROOT, "about 1 time in %,d", Math.round(once / step) * step);
    }
}
