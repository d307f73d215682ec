package muster.game.rows;

import java.util.SortedMap;
import muster.game.Die;
import muster.game.Seat;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("All the rolls of one kind of die for one country or side.")
public record DiceTotal(
        Seat country,
        Die die,
        int rolls,

        @Doc("How often each face fell. A die of more than 20 sides has only those that did.")
        SortedMap<String, Integer> faces,

        @Doc("To two places.") double mean,
        @Doc("The mean of a fair die.") double expected,

        @Doc("How many of the rolls have a `better`. Only those count as good or bad luck.")
        int judged,

        @Doc("From 0 to 1: how often fair dice would do as badly in those, or worse. Left out if there are none.")
        @Nullable
        Double chance,

        @Doc("The same in plain words.") String verdict) {}
