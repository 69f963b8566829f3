CREATE TABLE Orders (
  Id int PRIMARY KEY,
  Code varchar(10) NOT NULL UNIQUE,
  Email varchar(200) NOT NULL,
  ShowId int NOT NULL,
  Loyalty int NOT NULL,
  Seats int NOT NULL
);
CREATE INDEX IX_Orders_Email ON Orders (Email);
CREATE TABLE Venues (Id int PRIMARY KEY, Place geography NOT NULL);
