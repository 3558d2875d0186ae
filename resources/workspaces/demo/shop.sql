-- The demo shop's users, all of them made up.
CREATE TABLE users (
    id INTEGER PRIMARY KEY, name TEXT, email TEXT, verified BOOLEAN NOT NULL, wants_reminders BOOLEAN NOT NULL,
    basket INTEGER NOT NULL, meta TEXT
);
WITH RECURSIVE
    numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 48),
    names (position, name) AS (VALUES (1, 'Ada'), (2, 'Bruno'), (3, 'Chloé'), (4, 'Dev'), (5, 'Elif'), (0, 'Finn'))
INSERT INTO users
SELECT n, name || ' Example', 'user' || n || '@example.com', n % 8 != 0, n % 3 = 1, n % 4,
    iif(n % 10 = 0, '{"sentWelcome":true}', NULL)
FROM numbers JOIN names ON position = n % 6;
