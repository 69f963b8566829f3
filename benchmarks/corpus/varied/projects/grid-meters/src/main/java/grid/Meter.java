package grid;

import io.quarkus.hibernate.orm.panache.PanacheEntity;
import jakarta.persistence.*;

@Entity
@Table(uniqueConstraints = @UniqueConstraint(columnNames = {"feeder", "tap"}))
public class Meter extends PanacheEntity {
    @Column(unique = true, nullable = false)
    public String serial;
    public String feeder;
    public int tap;
    public long wattHours;
    public double lat;
    public double lng;
}
