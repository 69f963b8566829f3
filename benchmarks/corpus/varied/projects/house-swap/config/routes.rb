Rails.application.routes.draw do
  resources :homes, only: %i[index show] do
    collection do
      get :nearby
      get :viewport
      get :spotlight
    end
  end
end
