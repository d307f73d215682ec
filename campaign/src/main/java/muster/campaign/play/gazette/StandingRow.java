package muster.campaign.play.gazette;

import com.fasterxml.jackson.annotation.JsonInclude;
import muster.campaign.state.time.Round;
import muster.game.Seat;
import muster.game.When;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("How a country stood as a round ended, or stands now in the present one. Corrected results count as corrected.")
public record StandingRow(
        int year,
        Round round,
        Seat country,
        @JsonInclude @Nullable String team,

        @Doc("From 1, by its own score. Equal scores share a rank, and countries that are out come last.")
        int rank,

        int score,

        @Doc("The sum of its team's scores.") @JsonInclude @Nullable
        Integer teamScore,

        int prestige,
        int cities,

        @Doc("The settled battles that it has fought in since the campaign began, as a side or an ally.")
        int played,

        int won,
        int drawn,
        int lost,

        @Doc("Its team's rank, among the teams and the countries that have none.") @JsonInclude @Nullable
        Integer teamRank,

        String name,
        boolean out,

        @Doc("The entry in which the round ended, or the latest.")
        int entry,

        @Doc(
                "Set if fog hides what it has done since that `year` ended. Its prestige is then as it was, and its score and battles count only what you know. 0 is the campaign's start.")
        @Nullable
        When asOf) {}
