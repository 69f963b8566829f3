package org.gallery;

import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;

public interface ArtefactRepository extends JpaRepository<Artefact, Long> {
    @Query("select a.madeYear from Artefact a order by a.accession")
    List<Integer> years();

    @Query("select a.insuredCents from Artefact a order by a.insuredCents")
    List<Long> valuations();
}
