package muster.infra.seats;

import muster.game.Seat;

/** What a token stands for: one seat in one campaign or lone battle. */
public record Pass(String game, Seat seat, String hash) {}
