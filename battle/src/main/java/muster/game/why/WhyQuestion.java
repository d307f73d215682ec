package muster.game.why;

import muster.game.Seat;
import muster.game.Subject;
import org.jspecify.annotations.Nullable;

/**
 * What is to be explained.
 *
 * @param figure null for one who only wants to know which there are
 * @param of null for the game's own
 * @param country whose it is, where the subject doesn't say
 * @param place where, for a figure that depends on that
 * @param from where a step to {@code place} begins
 */
public record WhyQuestion(
        @Nullable String figure,
        @Nullable Subject of,
        @Nullable Seat country,
        @Nullable String place,
        @Nullable String from) {}
