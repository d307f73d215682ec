package muster.infra.services;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import muster.game.Seat;
import muster.infra.BackgroundTask;
import muster.infra.archive.Archives;
import muster.infra.commands.Commands;
import muster.infra.commands.GameCreator;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.gazette.Gazettes;
import muster.infra.host.HostsList;
import muster.infra.members.Devices;
import muster.infra.members.Invitations;
import muster.infra.members.Joining;
import muster.infra.members.Members;
import muster.infra.members.MyGames;
import muster.infra.members.Programs;
import muster.infra.news.NewsReader;
import muster.infra.news.ReadMarks;
import muster.infra.notices.DiscordIds;
import muster.infra.notices.Dispatcher;
import muster.infra.notices.FeedCollector;
import muster.infra.notices.FeedWebhooks;
import muster.infra.notices.MailConsent;
import muster.infra.notices.MailSignIns;
import muster.infra.notices.NoticeCollector;
import muster.infra.notices.NoticeSettings;
import muster.infra.notices.Outbox;
import muster.infra.notices.Subscribers;
import muster.infra.notices.Subscriptions;
import muster.infra.pictures.PictureStore;
import muster.infra.pictures.Pictures;
import muster.infra.reads.BattleHeads;
import muster.infra.reads.BattleWatch;
import muster.infra.reads.Feed;
import muster.infra.reads.Reads;
import muster.infra.reads.Rows;
import muster.infra.reads.TodoLists;
import muster.infra.rows.EarlierYears;
import muster.infra.seats.Caller;
import muster.infra.seats.Keys;
import muster.infra.seats.Managers;
import muster.infra.seats.SealedReplies;
import muster.infra.seats.SeatChanges;
import muster.infra.seats.Tokens;
import muster.infra.store.ChangeNotifier;
import muster.infra.store.DeadlineScheduler;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** Everything that one server keeps over one database. */
public final class Services implements AutoCloseable {
    private static final int NOTICE_THREADS = 4;

    public final Database database;
    public final ChangeNotifier notifier;
    public final Tokens tokens;
    public final Store store;
    public final Commands commands;
    public final Reads reads;
    public final TodoLists todo;
    public final NewsReader news;
    public final Rows rows;
    public final EarlierYears earlierYears;
    public final GameCreator creator;
    public final HostsList list;
    public final Keys keys;
    public final SeatChanges seats;
    public final Managers managers;
    public final SealedReplies sealedReplies;
    public final Members members;
    public final Devices devices;
    public final Programs programs;
    public final Invitations invitations;
    public final Joining joining;
    public final MyGames myGames;
    public final ReadMarks readMarks;
    public final PictureStore pictureStore;
    public final Pictures pictures;
    public final Gazettes gazettes;
    public final Archives archives;
    public final Subscriptions subscriptions;
    public final MailConsent mailConsent;
    public final MailSignIns mailSignIns;
    public final DiscordIds discordIds;
    public final FeedWebhooks feedWebhooks;
    public final FeedCollector feedCollector;
    public final Dispatcher dispatcher;
    public final DeadlineScheduler scheduler;
    public final ClockRepair clockRepair;

    private final BattleHeads battleHeads;
    private final List<BackgroundTask> workers = new CopyOnWriteArrayList<>();

    /** Takes the database over, and closes it. Nothing runs in the background until {@link #startWorkers}. */
    public Services(Database database, Clock clock, Supplier<String> seeds, NoticeSettings notices) {
        this.database = database;
        Outbox outbox = new Outbox(database);
        notifier = new ChangeNotifier(database);
        store = new Store(database, clock, seeds, notifier, () -> new NoticeCollector(outbox));
        tokens = new Tokens(store, database, notifier);
        pictureStore = new PictureStore(database);
        pictures = new Pictures(store, database, pictureStore, Pictures.MOST_FOR_A_GAME);
        commands = new Commands(store, database, tokens, pictures);
        reads = new Reads(store);
        todo = new TodoLists(store);
        readMarks = new ReadMarks(store, database);
        news = new NewsReader(store, readMarks);
        rows = new Rows(store, database);
        battleHeads = new BattleHeads(database, store.caches());
        earlierYears = new EarlierYears(store.caches());
        gazettes = new Gazettes(store);
        creator = new GameCreator(store, database, tokens, pictures);
        list = new HostsList(store, database);
        keys = new Keys(store, database, tokens);
        seats = new SeatChanges(store, tokens);
        managers = new Managers(store, database, tokens);
        sealedReplies = new SealedReplies(store, database);
        members = new Members(store, database, tokens);
        devices = new Devices(store, database, tokens, members);
        programs = new Programs(store, database, members);
        invitations = new Invitations(store, database, managers);
        joining = new Joining(store, tokens, devices, invitations);
        myGames = new MyGames(store, database, todo, news);
        archives = new Archives(store, creator, pictures, pictureStore);
        Subscribers subscribers = new Subscribers(store, database, members);
        mailConsent = new MailConsent(store, database, outbox, subscribers);
        subscriptions = new Subscriptions(store, database, subscribers, outbox, mailConsent, notices);
        mailSignIns = new MailSignIns(store, database, outbox, devices, notices);
        discordIds = new DiscordIds(database);
        feedWebhooks = new FeedWebhooks(store, database, managers, tokens.holdings(), subscriptions);
        feedCollector = new FeedCollector(store, database, outbox, notices);
        dispatcher = new Dispatcher(database, outbox, mailSignIns, clock, notices);
        scheduler = new DeadlineScheduler(store, database, clock);
        clockRepair = new ClockRepair(database, clock);
    }

    public Feed feed(Caller caller, GameRef<?> game, Feed.Place after, @Nullable Seat as) {
        return new Feed(store, reads, new BattleWatch(store, rows, battleHeads), tokens, caller, game, after, as);
    }

    public void startWorkers() {
        store.dropOldCheckpoints();
        notifier.start();
        BackgroundTask notices = worker("notice dispatcher", NOTICE_THREADS);
        IntStream.range(0, NOTICE_THREADS)
                .forEach(thread -> notices.drainEvery(Duration.ofSeconds(1), dispatcher::deliverOne));
        worker("look-up of sign-in requests", 1).drainEvery(Duration.ofSeconds(1), mailSignIns::answerOne);
        worker("feed collector", 1).every(Duration.ofSeconds(1), feedCollector::collect);
        worker("deadline scheduler", 1).drainEvery(Duration.ofMillis(500), scheduler::tick);
        worker("indexer", 1).drainEvery(Duration.ofSeconds(1), store.indexWriter()::workOffBacklog);
        worker("removal of unused pictures", 1).every(Duration.ofHours(6), pictureStore::removeUnnamed);
        worker("repair of future times", 1).every(Duration.ofMinutes(1), clockRepair::run);
    }

    private BackgroundTask worker(String name, int threads) {
        BackgroundTask worker = new BackgroundTask(name, threads);
        workers.add(worker);
        return worker;
    }

    @Override
    public void close() {
        dispatcher.close();
        workers.forEach(BackgroundTask::close);
        notifier.close();
        database.close();
    }
}
