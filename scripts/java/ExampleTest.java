import java.io.IOException;
import java.util.List;
import java.util.Objects;

/**
 * A test in Java: what one player does to a door, another sees.
 *
 * <pre>
 * javac -encoding UTF-8 *.java
 * java ExampleTest                              on a server of its own
 * java ExampleTest HOST [PORT [TEAM [CODE]]]    in a team's house, on a server that is up
 * </pre>
 */
public final class ExampleTest {
    private static final String WORLD = "exempel";

    private ExampleTest() {
    }

    public static void main(String[] args) throws IOException {
        if (args.length == 0) {
            onOwnServer();
        } else {
            int port = args.length > 1 ? Integer.parseInt(args[1]) : 4000;
            String team = args.length > 2 ? args[2] : "test";
            String classCode = args.length > 3 ? args[3] : "";
            inOwnTeam(args[0], port, team, classCode);
        }
        System.out.println("ok");
    }

    private static void onOwnServer() throws IOException {
        try (HusetServer server = new HusetServer(WORLD);
                HusetClient anna = new HusetClient("Anna", server.host(), server.port());
                HusetClient bo = new HusetClient("Bo", server.host(), server.port())) {
            testTheLockedDoor(anna, bo);
        }
    }

    /** The players are named after the team, since a classmate's test may have an Anna too. */
    private static void inOwnTeam(String host, int port, String team, String classCode)
            throws IOException {
        try (HusetClient anna = new HusetClient(team + "_Anna", host, port, classCode)) {
            anna.freshHouse(team, WORLD);
            try (HusetClient bo = new HusetClient(team + "_Bo", host, port, classCode)) {
                bo.joinTeam(team, WORLD);
                testTheLockedDoor(anna, bo);
            }
        }
    }

    private static void testTheLockedDoor(HusetClient anna, HusetClient bo) throws IOException {
        assertEquals("door_is_locked", anna.send("gå Ö").get("code").text());
        assertEquals("Sovrum", anna.send("gå N").get("room").get("name").text());
        assertEquals(List.of("nyckel"), anna.send("ta nyckel").get("holding").texts());
        anna.send("gå S");
        anna.send("lås_upp Ö");

        Json door = bo.waitFor("door_unlocked").get("room").get("doors").items().get(1);
        assertEquals("Ö", door.get("direction").text());
        assertEquals("closed", door.get("state").text());

        assertEquals(true, bo.send("säg tack för hjälpen").get("ok").isTrue());
        assertEquals("tack för hjälpen", anna.waitFor("speech").get("message").text());
    }

    /** Java's own assert does nothing unless it is run with -ea. */
    private static void assertEquals(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new AssertionError("expected " + expected + ", but got " + actual);
        }
    }
}
