package org.gallery;

import java.util.*;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.springframework.web.bind.annotation.*;

@RestController
@RequestMapping("/catalogue")
public class CatalogueController {
    private static final String[] FRAGILE_MEDIA = {"amber", "glass", "ivory", "papyrus", "lacquer", "silk", "wax"};
    private static final String[] LICENSED_MEDIA = {"coral", "ivory", "rosewood", "tortoiseshell"};

    private final ArtefactRepository artefacts;

    public CatalogueController(ArtefactRepository artefacts) {
        this.artefacts = artefacts;
    }

    @GetMapping("/valuations/{cents}")
    public boolean hasValuation(@PathVariable long cents) {
        return Collections.binarySearch(artefacts.valuations(), cents) >= 0;
    }

    @GetMapping("/years/{year}")
    public boolean hasYear(@PathVariable int year) {
        return Collections.binarySearch(artefacts.years(), year) >= 0;
    }

    @GetMapping("/media/{medium}/crate")
    public boolean needsCrate(@PathVariable String medium) {
        return Arrays.binarySearch(FRAGILE_MEDIA, medium) >= 0;
    }

    @GetMapping("/media/{medium}/licence")
    public boolean needsLicence(@PathVariable String medium) {
        return Arrays.binarySearch(LICENSED_MEDIA, medium) >= 0;
    }

    private final Map<Long, String> recentLabels = Collections.synchronizedMap(new LinkedHashMap<>(64, 0.75f, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<Long, String> eldest) {
            return size() > 200;
        }
    });

    @GetMapping("/{id}/accession")
    public String accession(@PathVariable long id) {
        return recentLabels.computeIfAbsent(id, key -> artefacts.findById(key).orElseThrow().getAccession());
    }

    @GetMapping("/stocktake")
    public Map<String, Artefact> stocktake() {
        return artefacts.findAll().stream()
                .collect(Collectors.toMap(Artefact::getCaseLabel, Function.identity()));
    }

    @GetMapping("/register")
    public Map<String, Artefact> register() {
        return artefacts.findAll().stream()
                .collect(Collectors.toMap(Artefact::getAccession, Function.identity()));
    }

    @GetMapping("/timeline")
    public Set<Artefact> timeline() {
        Set<Artefact> timeline = new TreeSet<>(Comparator.comparingInt(Artefact::getMadeYear));
        timeline.addAll(artefacts.findAll());
        return timeline;
    }

    @GetMapping("/insurance")
    public Set<Artefact> insurance() {
        Set<Artefact> schedule = new TreeSet<>(
                Comparator.comparingLong(Artefact::getInsuredCents).thenComparing(Artefact::getId));
        schedule.addAll(artefacts.findAll());
        return schedule;
    }
}
