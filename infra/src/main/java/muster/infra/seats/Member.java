package muster.infra.seats;

import muster.game.form.Doc;

@Doc("A person on this server.")
public record Member(
        String id,
        @Doc("His commands have it as their `person`.") String name,
        @Doc("Whether he may create and import games.") boolean organiser) {}
