Rails.application.routes.draw do
  resources :sites, only: [] do
    member do
      get :rents, :plan, :paths, :crops, :offers, :largest, :band, controller: :plots
      post :manure, :seeds, :inspection, :skip_day, controller: :draws
      get :resident, :nearby, :marker, :sunny, :shaded, controller: :sites
    end
  end
  get "water_rate", to: "draws#water_rate"
  get "shed_grant", to: "draws#shed_grant"
end
