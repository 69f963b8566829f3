package org.gallery;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;

@Entity
public class Artefact {
    @Id
    private Long id;
    private String accession;
    private String caseLabel;
    private int madeYear;
    private long insuredCents;

    public Long getId() { return id; }
    public String getAccession() { return accession; }
    public String getCaseLabel() { return caseLabel; }
    public int getMadeYear() { return madeYear; }
    public long getInsuredCents() { return insuredCents; }
}
