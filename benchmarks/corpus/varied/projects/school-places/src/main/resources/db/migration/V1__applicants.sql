CREATE TABLE applicant (
  id bigserial PRIMARY KEY,
  reference varchar(20) NOT NULL UNIQUE,
  surname varchar(80) NOT NULL,
  points int NOT NULL,
  latitude double precision NOT NULL,
  longitude double precision NOT NULL
);
