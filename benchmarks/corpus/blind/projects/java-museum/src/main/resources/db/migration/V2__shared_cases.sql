alter table artefact drop constraint artefact_case_label_key;
create index artefact_case_label_idx on artefact (case_label);
