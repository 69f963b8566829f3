create table artefact (
    id            bigint generated always as identity primary key,
    accession     varchar(24) not null,
    case_label    varchar(16) not null,
    made_year     integer not null,
    insured_cents bigint not null,
    constraint artefact_accession_key unique (accession),
    constraint artefact_case_label_key unique (case_label)
);
